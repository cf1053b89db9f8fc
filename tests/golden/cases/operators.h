struct Money {
  Money operator+(const Money& other) const;
  Money& operator+=(const Money& other);
  Money operator-() const;
  bool operator==(const Money& other) const;
  explicit operator bool() const;
};
Money operator*(int times, const Money& money);
