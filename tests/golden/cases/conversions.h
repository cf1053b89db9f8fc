struct Metres { Metres(double value); Metres(int value); };
struct Feet { operator Metres() const; };
void walk(Metres distance);
