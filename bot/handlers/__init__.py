"""What each command and control does. A handler parses, calls the service and shows a screen."""
