"""Many tables played through faults and kills, and an audit of what that left behind.

    python -m tests.process.chaos --kills 300 --moves 20000 [--postgres] [--parts 2]

The seed fixes what the players, the faults and the killer draw. Timing and the bot's shuffles are
not fixed, so two runs with one seed differ.
"""
