"""Pages of marks -> PDF, SVG and PNG; files that appear whole or not at all."""
