# Each alarm has an entry in docs/runbook.md, under its name without "Alarm".
# packaging/monitoring.py names them all, and sends them to the topic.
Parameters:
  MonthlyBudgetDollars:
    Type: Number
    Description: Warns by email as the whole account's monthly bill nears this. It stops nothing.
    Default: 50
    MinValue: 1

Resources:
  AlarmTopic:
    Type: AWS::SNS::Topic
    Properties:
      Subscription:
        - { Protocol: email, Endpoint: { Ref: OperatorEmail } }

  ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: &ours
        <<: &any
          ComparisonOperator: GreaterThanThreshold
          Threshold: 0
          EvaluationPeriods: 1
          TreatMissingData: notBreaching
        Namespace: Newtown
        Dimensions:
          - { Name: service, Value: newtown }
          - { Name: stage, Value: { Ref: Stage } }
        Statistic: Sum
        Period: 300
      AlarmDescription: Five or more requests or tasks failed in five minutes.
      MetricName: Errors
      Threshold: 4

  LateSettlementAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *ours
      AlarmDescription: A round is unpaid minutes after its hour, or the minute tick has stopped.
      MetricName: SettlementLateSeconds
      Statistic: Maximum
      Period: 60
      EvaluationPeriods: 3
      Threshold: 120
      TreatMissingData: breaching

  BooksOffAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *ours
      AlarmDescription: The daily audit found that the books do not balance.
      MetricName: BooksOff
      # It stands until the next audit says otherwise.
      TreatMissingData: ignore

  MailRefusedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *ours
      AlarmDescription: SES refused an email.
      MetricName: MailRefused
      Period: 3600

  PaymentMismatchAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *ours
      AlarmDescription: A payment did not match its booking, so the ad was not funded.
      MetricName: PaymentMismatches

  FunctionCrashesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *any
      AlarmDescription: A function crashed, timed out or ran out of memory.

  FunctionThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *any
      AlarmDescription: Lambda refused to start another copy of a function.

  # API Gateway counts its 429s among the game's own refusals, so this watches the rate instead.
  ApiThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *any
      AlarmDescription: For a minute, the API ran at over 80% of its throttle.
      Threshold: 0.8
      Metrics:
        - Id: share
          Expression: { Fn::Sub: "calls / 60 / ${ApiRequestsPerSecond}" }
        - Id: calls
          ReturnData: false
          MetricStat:
            Stat: SampleCount
            Period: 60
            Metric:
              Namespace: AWS/ApiGateway
              MetricName: Count
              Dimensions: [{ Name: ApiName, Value: { Fn::Sub: "newtown-${Stage}" } }]

  TableThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *any
      AlarmDescription: DynamoDB throttled reads or writes.
      Metrics:
        - { Id: total, Expression: SUM(METRICS()) }
        - Id: reads
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric: &throttled
              Namespace: AWS/DynamoDB
              MetricName: ReadThrottleEvents
              Dimensions:
                - Name: TableName
                  Value: { Fn::If: [IsRestored, { Ref: RestoredTable }, { Ref: Table }] }
        - Id: writes
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric: { <<: *throttled, MetricName: WriteThrottleEvents }

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *any
      AlarmDescription: A task failed five times running.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: { Fn::GetAtt: [DeadLetters, QueueName] } }]
      Statistic: Maximum
      Period: 300

  # A budget, because CloudWatch has billing metrics only in us-east-1.
  Spend:
    Type: AWS::Budgets::Budget
    Properties:
      Budget:
        BudgetType: COST
        TimeUnit: MONTHLY
        BudgetLimit: { Amount: { Ref: MonthlyBudgetDollars }, Unit: USD }
      NotificationsWithSubscribers:
        - Notification: { NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 80 }
          Subscribers: &operator
            - { SubscriptionType: EMAIL, Address: { Ref: OperatorEmail } }
        - Notification: { NotificationType: FORECASTED, ComparisonOperator: GREATER_THAN, Threshold: 100 }
          Subscribers: *operator
