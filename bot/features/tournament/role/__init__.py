"""The role that passes to each champion."""
