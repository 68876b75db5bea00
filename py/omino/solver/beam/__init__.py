"""The search for boards too large to sweep: only the most promising partial tilings go on."""
