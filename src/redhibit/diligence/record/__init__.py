"""The diligence record of one offer: its model, its file, and how a draft fills it."""
