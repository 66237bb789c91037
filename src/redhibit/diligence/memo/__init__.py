"""What the decision memo says."""
