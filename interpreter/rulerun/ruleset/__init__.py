"""Files become one merged, schema-checked document in which every value knows its place."""
