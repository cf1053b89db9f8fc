"""The namespace ``__gnu_cxx``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._stl_iterator import (
        __normal_iterator_Edge_ptr_const_ptr_vector_Edge_ptr as __normal_iterator_Edge_ptr_const_ptr_vector_Edge_ptr,
        __normal_iterator_Input_ptr_vector_Input as __normal_iterator_Input_ptr_vector_Input,
        __normal_iterator_const_Input_ptr_vector_Input as __normal_iterator_const_Input_ptr_vector_Input,
    )
else:
    load_on_use(
        __name__,
        {
            "__normal_iterator_Edge_ptr_const_ptr_vector_Edge_ptr": "._stl_iterator:__normal_iterator_Edge_ptr_const_ptr_vector_Edge_ptr",
            "__normal_iterator_Input_ptr_vector_Input": "._stl_iterator:__normal_iterator_Input_ptr_vector_Input",
            "__normal_iterator_const_Input_ptr_vector_Input": "._stl_iterator:__normal_iterator_const_Input_ptr_vector_Input",
        },
    )
