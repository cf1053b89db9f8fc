// The parser replaces this with the list of headers.
