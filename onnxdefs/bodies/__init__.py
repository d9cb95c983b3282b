"""An operator's body, for one node or for any."""
