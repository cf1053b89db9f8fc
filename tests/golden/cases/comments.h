/// \brief Has "quotes", a \ and """ in it.
[[deprecated]] void old();
/// The caller takes ownership of the result.
struct Thing* fetch();
struct Thing { virtual ~Thing(); };
