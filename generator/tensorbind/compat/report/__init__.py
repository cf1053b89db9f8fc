"""Words the results as text, Markdown or JSON."""
