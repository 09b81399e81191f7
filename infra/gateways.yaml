Parameters:
  ApiRequestsPerSecond:
    Type: Number
    Description: The steady rate past which the API answers 429. CloudFront's cached replies do not count.
    Default: 500
    MinValue: 1
  ApiBurst:
    Type: Number
    Description: The requests that the API takes at once, as when a join window opens.
    Default: 1000
    MinValue: 1
  SocketMessagesPerSecond:
    Type: Number
    Description: The rate, and the burst, of WebSocket connections and messages.
    Default: 500
    MinValue: 1

Resources:
  RestAPI:
    Properties:
      # CloudWatch knows an API by its name, which an imported definition sets from its title.
      Name: &name { Fn::Sub: "newtown-${Stage}" }
      DefinitionBody:
        info: { title: *name }
      # Without this, SAM adds a second stage, called "Stage", that has no throttle.
      OpenApiVersion: "2.0"
      MethodSettings:
        - ResourcePath: /*
          HttpMethod: "*"
          ThrottlingRateLimit: { Ref: ApiRequestsPerSecond }
          ThrottlingBurstLimit: { Ref: ApiBurst }

  WebsocketAPI:
    Properties:
      Name: { Fn::Sub: "newtown-${Stage}-sockets" }

  WebsocketAPIStage:
    Properties:
      # A WebSocket API takes no path but its stage's name, so CloudFront passes /ws as it is.
      StageName: ws
      DefaultRouteSettings:
        ThrottlingRateLimit: { Ref: SocketMessagesPerSecond }
        ThrottlingBurstLimit: { Ref: SocketMessagesPerSecond }
