struct Size { int width; };
int area(int width = 2, Size size = Size{3}, const char* unit = nullptr);
