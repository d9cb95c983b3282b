"""What is made from a registry: stubs, the pages of a site, and the JSON export."""
