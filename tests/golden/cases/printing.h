#include <iosfwd>
#include <string>
struct Tag { std::string ToString() const; int hash() const; };
std::ostream& operator<<(std::ostream& out, const Tag& tag);
