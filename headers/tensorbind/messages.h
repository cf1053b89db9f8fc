// Protobuf messages, which reach Python's classes in serialized form.
#pragma once
#include <stdexcept>
#include <string>

#include "tensorbind/arrays.h"

namespace tb {

// `runtime.Message._exchange`.
template <class Message> void exchange_message(Call& call) {
  if (call.argument(1) == Py_None) {
    const Message* message = call.in<Self<const Message>>(0);
    call.out<String<std::string>>(std::string(message->GetTypeName()));
    call.out<String<std::string, true>>(message->SerializePartialAsString());
    return;
  }
  Message* message = call.in<Self<Message>>(0);
  std::string_view data = load_text(call, call.select(1));
  if (!message->ParsePartialFromArray(data.data(), narrow<int>(data.size()))) throw std::invalid_argument("the message is malformed");
}

}  // namespace tb
