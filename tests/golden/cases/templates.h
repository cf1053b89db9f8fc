template <class T> struct Box { T value; T get() const { return value; } };
template <class T> T twice(T value) { return value + value; }
template <class T> struct Unused {};
Box<int> boxed();
