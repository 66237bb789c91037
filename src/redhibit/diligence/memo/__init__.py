"""The decision memo, in Word and HTML."""
