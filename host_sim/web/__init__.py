"""The console as one web page. `page/` is its HTML and JavaScript, and `vm/` its Python."""
