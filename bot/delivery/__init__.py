"""Getting screens to Discord: answers, the channel's messages, and private hands."""
