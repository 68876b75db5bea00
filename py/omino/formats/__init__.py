"""Files, pictures, links and saves: text in, checked values or a FormatError out."""
