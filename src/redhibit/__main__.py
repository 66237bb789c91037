"""`python -m redhibit`."""

from redhibit.cli import main

if __name__ == "__main__":
    main()
