"""What the page asks of the worker and what comes back, as plain frozen values."""
