"""The typer command. It turns options into a spec and results into messages, and nothing more."""
