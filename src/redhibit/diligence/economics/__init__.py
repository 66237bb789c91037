"""What an offer really costs, in decimal arithmetic with every step shown."""
