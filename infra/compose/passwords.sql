-- Gives the roles their passwords from the environment, when the Postgres container makes its database.
\getenv password POSTGRES_COMMAND_PASSWORD
alter role hopcount_command password :'password';
\getenv password POSTGRES_QUERY_PASSWORD
alter role hopcount_query password :'password';
\getenv password POSTGRES_ANALYTICS_PASSWORD
alter role hopcount_analytics password :'password';
\getenv password POSTGRES_OPERATOR_PASSWORD
alter role hopcount_operator password :'password';
\getenv password POSTGRES_ANALYST_PASSWORD
alter role hopcount_analyst password :'password';
