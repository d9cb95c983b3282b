"""What works on schemas and not on models: lint, new, import, diff, stubs, the site and the export."""
