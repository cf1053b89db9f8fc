struct Outer {
  struct Inner { int value; };
  struct Derived;
  using Item = Inner;
};
struct Outer::Derived : Outer {};
typedef Outer Alias;
