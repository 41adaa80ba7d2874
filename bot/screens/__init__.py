"""Pure functions from what someone may see to Discord components."""
