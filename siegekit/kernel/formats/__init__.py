"""Arrays, SVG and JSON, whatever they show."""
