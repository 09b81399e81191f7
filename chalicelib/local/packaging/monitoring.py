"""What the alarms and the dashboard have in common, which YAML would have to repeat."""

import json
from typing import Any

Json = dict[str, Any]

_GRID_COLUMNS = 24


def complete(resources: Json, functions: list[str]) -> None:
    alarms = {
        name: resource["Properties"]
        for name, resource in resources.items()
        if resource["Type"] == "AWS::CloudWatch::Alarm"
    }
    for name, alarm in alarms.items():
        alarm["AlarmName"] = {"Fn::Sub": "newtown-${Stage}-" + name.removesuffix("Alarm")}
        alarm["AlarmActions"] = [{"Ref": "AlarmTopic"}]
    alarms["FunctionCrashesAlarm"]["Metrics"] = _total("Errors", functions)
    alarms["FunctionThrottlesAlarm"]["Metrics"] = _total("Throttles", functions)

    body = resources["Dashboard"]["Properties"]["DashboardBody"]
    charts, variables = body["Fn::Sub"]
    widgets = [_alarm_board(list(alarms)), *(_chart(*each) for each in charts.items())]
    body["Fn::Sub"] = [json.dumps({"widgets": widgets}), variables]


def _total(metric_name: str, functions: list[str]) -> list[Json]:
    """The sum over this stage's functions: Lambda's own total is of the whole account."""
    queries: list[Json] = [{"Id": "total", "Expression": "SUM(METRICS())"}]
    for function in functions:
        metric = {
            "Namespace": "AWS/Lambda",
            "MetricName": metric_name,
            "Dimensions": [{"Name": "FunctionName", "Value": {"Ref": function}}],
        }
        stat = {"Metric": metric, "Stat": "Sum", "Period": 300}
        queries.append({"Id": function.lower(), "MetricStat": stat, "ReturnData": False})
    return queries


def _alarm_board(alarms: list[str]) -> Json:
    properties = {"title": "Alarms", "alarms": [f"${{{name}.Arn}}" for name in alarms]}
    return {"type": "alarm", "width": _GRID_COLUMNS, "height": 3, "properties": properties}


def _chart(title: str, metrics: list[Any]) -> Json:
    properties = {
        "title": title,
        "metrics": metrics,
        "region": "${AWS::Region}",
        "stat": "Sum",
        "period": 60,
    }
    return {"type": "metric", "width": _GRID_COLUMNS // 3, "height": 6, "properties": properties}
