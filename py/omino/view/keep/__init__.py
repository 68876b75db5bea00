"""What outlasts the page: saved games, records, settings, backups and links."""
