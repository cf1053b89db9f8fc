"""The namespace ``monitoring``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._counter import (
        CounterCell as CounterCell,
        Counter_0 as Counter_0,
        Counter_1 as Counter_1,
    )
    from ._gauge import (
        GaugeCell_bool as GaugeCell_bool,
        GaugeCell_long as GaugeCell_long,
        GaugeCell_string as GaugeCell_string,
        Gauge_bool_0 as Gauge_bool_0,
        Gauge_long_0 as Gauge_long_0,
        Gauge_string_0 as Gauge_string_0,
    )
    from ._metric_def import (
        AbstractMetricDef as AbstractMetricDef,
        MetricDef_kCumulative_HistogramProto_0 as MetricDef_kCumulative_HistogramProto_0,
        MetricDef_kCumulative_HistogramProto_1 as MetricDef_kCumulative_HistogramProto_1,
    )
    from ._sampler import (
        Buckets as Buckets,
        SamplerCell as SamplerCell,
        Sampler_0 as Sampler_0,
        Sampler_1 as Sampler_1,
    )
    from tfnative.cc.tensorflow._histogram_pb import HistogramProto as HistogramProto
else:
    load_on_use(
        __name__,
        {
            "AbstractMetricDef": "._metric_def:AbstractMetricDef",
            "Buckets": "._sampler:Buckets",
            "CounterCell": "._counter:CounterCell",
            "Counter_0": "._counter:Counter_0",
            "Counter_1": "._counter:Counter_1",
            "GaugeCell_bool": "._gauge:GaugeCell_bool",
            "GaugeCell_long": "._gauge:GaugeCell_long",
            "GaugeCell_string": "._gauge:GaugeCell_string",
            "Gauge_bool_0": "._gauge:Gauge_bool_0",
            "Gauge_long_0": "._gauge:Gauge_long_0",
            "Gauge_string_0": "._gauge:Gauge_string_0",
            "HistogramProto": "tfnative.cc.tensorflow._histogram_pb:HistogramProto",
            "MetricDef_kCumulative_HistogramProto_0": "._metric_def:MetricDef_kCumulative_HistogramProto_0",
            "MetricDef_kCumulative_HistogramProto_1": "._metric_def:MetricDef_kCumulative_HistogramProto_1",
            "SamplerCell": "._sampler:SamplerCell",
            "Sampler_0": "._sampler:Sampler_0",
            "Sampler_1": "._sampler:Sampler_1",
        },
    )
