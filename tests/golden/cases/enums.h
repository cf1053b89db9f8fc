/// A colour.
enum class Colour { red, /** The second. */ green };
struct Lamp { enum State { off, on }; State state; };
Colour next(Colour colour);
