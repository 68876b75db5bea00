"""The whole interface without a browser: events and actions in, values to show and do out."""
