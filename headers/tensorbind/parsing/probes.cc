// The parser replaces this with its questions about the headers.
