// The same work as plain C loops: the floor for any binding.
#pragma once
#include <cstring>

#include "tensorflow/c/c_api.h"
#include "tensorflow/c/eager/c_api.h"
#include "tensorflow/c/eager/c_api_experimental.h"

// Adds a handle to itself, and returns the first element of the sum.
inline float add(void* context, void* handle, int times) {
  TF_Status* status = TF_NewStatus();
  float first = 0;
  TFE_Op* op = TFE_NewOp(static_cast<TFE_Context*>(context), "AddV2", status);
  while (times--) {
    TFE_OpReset(op, "AddV2", nullptr, status);
    for (int i = 0; i < 2; ++i) TFE_OpAddInput(op, static_cast<TFE_TensorHandle*>(handle), status);
    TFE_TensorHandle* sum;
    int count = 1;
    TFE_Execute(op, &sum, &count, status);
    if (!times) first = *static_cast<float*>(TFE_TensorHandleDevicePointer(sum, status));
    TFE_DeleteTensorHandle(sum);
  }
  TFE_DeleteOp(op);
  TF_DeleteStatus(status);
  return first;
}

// Feeds one row to a session, on this thread, and returns the first element of the result.
inline float predict(void* session, void* input, void* output, const float* row, int row_length, int times) {
  TF_Status* status = TF_NewStatus();
  TF_Output feed{static_cast<TF_Operation*>(input), 0}, fetch{static_cast<TF_Operation*>(output), 0};
  TF_Buffer options{"\x18\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01", 11, nullptr};  // inter_op_thread_pool: -1
  int64_t dims[] = {1, row_length};
  float first = 0;
  while (times--) {
    TF_Tensor *x = TF_AllocateTensor(TF_FLOAT, dims, 2, sizeof(float) * row_length), *y;
    std::memcpy(TF_TensorData(x), row, sizeof(float) * row_length);
    TF_SessionRun(static_cast<TF_Session*>(session), &options, &feed, &x, 1, &fetch, &y, 1, nullptr, 0, nullptr,
                  status);
    first = *static_cast<float*>(TF_TensorData(y));
    TF_DeleteTensor(x);
    TF_DeleteTensor(y);
  }
  TF_DeleteStatus(status);
  return first;
}
