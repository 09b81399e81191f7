Parameters:
  MemoryMegabytes:
    Type: Number
    Description: The memory of each function. Its share of a processor grows with it.
    Default: 1024
    MinValue: 512
    MaxValue: 10240
  ApiReservedConcurrency:
    Type: Number
    Description: Copies of the API function to set aside, which is also the most that run. 0 reserves none.
    Default: 0
    MinValue: 0
  LogRetentionDays:
    Type: Number
    Description: How long logs are kept.
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]

Conditions:
  # Lambda itself reads a reservation of 0 as "never run".
  ReservesConcurrency:
    Fn::Not: [{ Fn::Equals: [{ Ref: ApiReservedConcurrency }, "0"] }]

Globals:
  Function:
    MemorySize: { Ref: MemoryMegabytes }
    LoggingConfig:
      LogGroup: { Ref: Logs }
    Environment:
      Variables:
        NEWTOWN_STAGE: { Ref: Stage }
        NEWTOWN_TABLE: { Fn::If: [IsRestored, { Ref: RestoredTable }, { Ref: Table }] }
        NEWTOWN_QUEUE_URL: { Ref: Queue }
        NEWTOWN_MEDIA_BUCKET: { Ref: MediaBucket }
        NEWTOWN_PARAMETERS: { Fn::Sub: "/newtown/${Stage}" }
        NEWTOWN_SOCKET_ENDPOINT:
          Fn::Sub: https://${WebsocketAPI}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws

Resources:
  # One group for all the functions, so that one search follows a request into its tasks.
  Logs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      LogGroupName: { Fn::Sub: "/newtown/${Stage}" }
      RetentionInDays: { Ref: LogRetentionDays }

  APIHandler:
    Properties:
      ReservedConcurrentExecutions:
        Fn::If: [ReservesConcurrency, { Ref: ApiReservedConcurrency }, { Ref: AWS::NoValue }]
