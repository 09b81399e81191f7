"""Judges the app's AWS calls by the policy in infra/permissions.yaml, as IAM would."""

import re
from fnmatch import fnmatchcase
from functools import cache

import yaml

from chalicelib.local.client import ROOT
from chalicelib.local.cloud.database import TABLE_NAME
from chalicelib.local.cloud.files import BUCKET

# What the template's names would stand for, were the local cloud a stack.
_LOCAL_STACK = {
    "AWS::Partition": "aws",
    "AWS::Region": "region",
    "AWS::AccountId": "account",
    "Stage": "local",
    "Table": TABLE_NAME,
    "Logs.Arn": "arn:aws:logs:region:account:log-group:/newtown/local:*",
    "MediaBucket.Arn": f"arn:aws:s3:::{BUCKET}",
    "Queue.Arn": "arn:aws:sqs:region:account:newtown-tasks",
    "WebsocketAPI": "sockets",
}
# IAM has no action for a transaction: it judges each item.
_ITEM_ACTIONS = {
    "ConditionCheck": "ConditionCheckItem",
    "Delete": "DeleteItem",
    "Get": "GetItem",
    "Put": "PutItem",
    "Update": "UpdateItem",
}


class Calls:
    def __init__(self):
        self.needs = set()

    def record(self, request):
        self.needs.update(_NEEDS[request.service](request))

    def denied(self, role=None):
        allowed = grants(role) if role else _committed_grants()
        return sorted(
            (action, resource)
            for action, resource in self.needs
            if not any(action == name and fnmatchcase(resource, arn) for name, arn in allowed)
        )


def committed_role():
    template = yaml.safe_load((ROOT / "infra/permissions.yaml").read_text())
    return template["Resources"]["FunctionRole"]


def grants(role):
    """Each action that a role allows, with the resources that it may act on."""
    (policy,) = role["Properties"]["Policies"]
    statements = policy["PolicyDocument"]["Statement"]
    # A Deny or a Condition would have to be understood here first.
    assert all(each.keys() == {"Effect", "Action", "Resource"} for each in statements)
    assert all(each["Effect"] == "Allow" for each in statements)
    return {
        (action, _resolve(resource, _LOCAL_STACK))
        for statement in statements
        for action in _listed(statement["Action"])
        for resource in _listed(statement["Resource"])
    }


@cache
def _committed_grants():
    return grants(committed_role())


def _listed(value):
    return value if isinstance(value, list) else [value]


def _resolve(value, names):
    match value:
        case {"Ref": name}:
            return names[name]
        case {"Fn::GetAtt": [name, attribute]}:
            return names[f"{name}.{attribute}"]
        case {"Fn::If": [_, _, usually]}:
            return _resolve(usually, names)
        case {"Fn::Sub": [text, variables]}:
            own = {name: _resolve(each, names) for name, each in variables.items()}
            return _resolve({"Fn::Sub": text}, names | own)
        case {"Fn::Sub": text}:
            return re.sub(r"\${(.+?)}", lambda found: names[found[1]], text)
    return value


def _arn(service, resource):
    return f"arn:aws:{service}:region:account:{resource}"


def _dynamodb(request):
    body = request.json()
    if "TransactItems" in body:
        parts = [part for item in body["TransactItems"] for part in item.items()]
        acts = [(_ITEM_ACTIONS[kind], item["TableName"]) for kind, item in parts]
    elif "RequestItems" in body:
        acts = [(request.operation, table) for table in body["RequestItems"]]
    elif "IndexName" in body:
        acts = [(request.operation, f"{body['TableName']}/index/{body['IndexName']}")]
    else:
        acts = [(request.operation, body["TableName"])]
    return [(f"dynamodb:{action}", _arn("dynamodb", f"table/{name}")) for action, name in acts]


def _s3(request):
    needs = [(f"s3:{request.operation}", f"arn:aws:s3:::{request.path.removeprefix('/')}")]
    if request.operation == "GetObject":
        # To be told NoSuchKey, and not AccessDenied.
        needs.append(("s3:ListBucket", f"arn:aws:s3:::{request.path.split('/')[1]}"))
    return needs


def _sqs(request):
    queue = request.json()["QueueUrl"].rpartition("/")[2]
    return [(f"sqs:{request.operation}", _arn("sqs", queue))]


def _ssm(request):
    body = request.json()
    name = body.get("Path") or body["Name"]
    return [(f"ssm:{request.operation}", _arn("ssm", f"parameter{name}"))]


def _ses(request):
    body = request.json()
    actions = [request.operation, *(["SendRawEmail"] if "Raw" in body["Content"] else [])]
    addresses = [body["FromEmailAddress"], *body["Destination"]["ToAddresses"]]
    return [(f"ses:{act}", _arn("ses", f"identity/{to}")) for act in actions for to in addresses]


def _sockets(request):
    method = request.operation.removesuffix("Connection").removesuffix("To").upper()
    resource = f"sockets/ws/{method}{request.path}"
    return [("execute-api:ManageConnections", _arn("execute-api", resource))]


_NEEDS = {
    "apigatewaymanagementapi": _sockets,
    "dynamodb": _dynamodb,
    "s3": _s3,
    "sesv2": _ses,
    "sqs": _sqs,
    "ssm": _ssm,
}
