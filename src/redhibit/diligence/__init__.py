"""What the buyer knows about an offer, what it would cost, and whether to go ahead."""
