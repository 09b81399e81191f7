Resources:
  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardName: { Fn::Sub: "newtown-${Stage}-${AWS::Region}" }
      DashboardBody:
        Fn::Sub:
          # The charts, by title. packaging/monitoring.py lays them out below the alarms, as JSON.
          - API calls and failures:
              - [AWS/ApiGateway, Count, ApiName, "newtown-${Stage}", { stat: SampleCount }]
              - [AWS/ApiGateway, 4XXError, ApiName, "newtown-${Stage}"]
              - [AWS/ApiGateway, 5XXError, ApiName, "newtown-${Stage}"]
            API latency (ms):
              - [AWS/ApiGateway, Latency, ApiName, "newtown-${Stage}", { stat: p50 }]
              - [AWS/ApiGateway, Latency, ApiName, "newtown-${Stage}", { stat: p99 }]
            Sockets:
              - [AWS/ApiGateway, ConnectCount, ApiId, "${WebsocketAPI}"]
              - [AWS/ApiGateway, MessageCount, ApiId, "${WebsocketAPI}"]
            Functions running:
              - [AWS/Lambda, ConcurrentExecutions, FunctionName, "${APIHandler}", { stat: Maximum, label: API }]
              - [AWS/Lambda, ConcurrentExecutions, FunctionName, "${Worker}", { stat: Maximum, label: Worker }]
            Table units a minute:
              - [AWS/DynamoDB, ConsumedReadCapacityUnits, TableName, "${TableName}"]
              - [AWS/DynamoDB, ConsumedWriteCapacityUnits, TableName, "${TableName}"]
            Table conflicts and throttles:
              - [AWS/DynamoDB, TransactionConflict, TableName, "${TableName}"]
              - [AWS/DynamoDB, ReadThrottleEvents, TableName, "${TableName}"]
              - [AWS/DynamoDB, WriteThrottleEvents, TableName, "${TableName}"]
            Tasks waiting:
              - [AWS/SQS, ApproximateNumberOfMessagesVisible, QueueName, "${Queue.QueueName}", { stat: Maximum, label: Due }]
              - [AWS/SQS, ApproximateNumberOfMessagesVisible, QueueName, "${DeadLetters.QueueName}", { stat: Maximum, label: Dead }]
            Settlement lateness (s):
              - [Newtown, SettlementLateSeconds, service, newtown, stage, "${Stage}", { stat: Maximum }]
            Failed requests and tasks:
              - [Newtown, Errors, service, newtown, stage, "${Stage}"]
          - TableName: { Fn::If: [IsRestored, { Ref: RestoredTable }, { Ref: Table }] }

Outputs:
  DashboardUrl:
    Value:
      Fn::Sub: https://${AWS::Region}.console.aws.amazon.com/cloudwatch/home?region=${AWS::Region}#dashboards:name=${Dashboard}
