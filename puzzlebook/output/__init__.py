"""Pages of marks -> PDF, SVG and PNG; the manifest; files that appear whole or not at all."""
