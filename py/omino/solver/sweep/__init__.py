"""The exact search: all partial tilings advance together, cell by cell, and equal ones merge."""
