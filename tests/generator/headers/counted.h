// A class that counts what happens to its objects.
#pragma once

struct Counts { int made = 0, copied = 0, moved = 0, destroyed = 0; };
inline Counts counts;

struct Item {
  explicit Item(int value = 0) : value(value) { ++counts.made; }
  Item(const Item& other) : value(other.value) { ++counts.copied; }
  Item(Item&& other) noexcept : value(other.value) { ++counts.moved; }
  Item& operator=(const Item&) = default;
  virtual ~Item() { value = -1, ++counts.destroyed; }
  int value;
};
inline int alive() { return counts.made + counts.copied + counts.moved - counts.destroyed; }
