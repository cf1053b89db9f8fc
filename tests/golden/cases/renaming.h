namespace detail { int secret(); }
namespace api { int dangerous(); int get_value(int index); struct Impl { int x; }; }
