struct list { int size; };
struct Holder { list list_of(); int str(const char* self); const char* Holder_(); float float_(); int tuple; };
