struct Row {
  int size() const;
  int& operator[](int index);
  const int* begin() const;
  const int* end() const;
};
struct Lookup { int operator[](int key) const; };
