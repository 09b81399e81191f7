# Every file here is merged over the template that Chalice makes from app.py.
Description: Newtown, a shared browser city played in hourly games.

Parameters:
  Stage:
    Type: String
    Description: The name of this copy of the game. Its secrets are in SSM under /newtown/<Stage>.
    # The app relaxes its checks for a stage called "local".
    AllowedPattern: (?!local$)[a-z][a-z0-9-]{0,23}
    ConstraintDescription: must be lower-case letters, digits and dashes, and not "local".

Globals:
  Function:
    Environment:
      Variables:
        NEWTOWN_STAGE: { Ref: Stage }
        NEWTOWN_TABLE: { Ref: Table }
        NEWTOWN_QUEUE_URL: { Ref: Queue }
        NEWTOWN_MEDIA_BUCKET: { Ref: MediaBucket }
        NEWTOWN_PARAMETERS: { Fn::Sub: "/newtown/${Stage}" }
        NEWTOWN_SOCKET_ENDPOINT:
          Fn::Sub: https://${WebsocketAPI}.execute-api.${AWS::Region}.${AWS::URLSuffix}/api

Resources:
  WebsocketAPI:
    Properties:
      Name: { Fn::Sub: "newtown-${Stage}-sockets" }
