struct Base { int base; virtual ~Base(); };
struct Left : virtual Base {};
struct Right : virtual Base {};
struct Both : Left, Right {};
